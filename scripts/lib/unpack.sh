# shellcheck shell=bash
# Using a package of another Debian suite without installing it or changing apt's configuration.

# unpack_packages SUITE FOLDER PACKAGE...
unpack_packages() (
  suite=$1 folder=$(realpath -m "$2")
  shift 2
  mirror=$(debian_mirror)

  scratch=$(mktemp -d)
  trap 'rm -r "$scratch"' EXIT
  cd "$scratch" || exit
  mkdir -p lists/partial "$folder"
  echo "deb $mirror $suite main" >sources.list
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update --error-on=any
  "${apt[@]}" download "${@/%//$suite}"
  for package in *.deb; do
    dpkg-deb -x "$package" "$folder"
  done
)
