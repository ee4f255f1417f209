foreach(topic fetch_content install windows_target)
  add_workspace_test(package-${topic} -m unittest test_${topic})
endforeach()
# It takes longest, so it starts first.
set_tests_properties(package-fetch_content PROPERTIES COST 1000)
