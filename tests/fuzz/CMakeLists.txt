add_workspace_test(fuzz fuzz.py)
