- id: d3d12-audit-release
  name: Direct3D 12 reference leaks
  description: Downloads d3d12-audit once, and runs it over the project.
  language: script
  entry: scripts/pre-commit-hook
  types_or: [c, c++]
  # A change in one file can make a leak in another.
  pass_filenames: false

- id: d3d12-audit
  name: Direct3D 12 reference leaks
  description: Runs an installed d3d12-audit over the project's compile_commands.json.
  language: system
  entry: d3d12-audit
  args: [-p, build]
  types_or: [c, c++]
  pass_filenames: false
