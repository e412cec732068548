ledge_test(tools ledge_tools)
