add_workspace_test(editor -m unittest)
