add_workspace_test(recipes -m unittest)
