ledge_test(model ledge_model)
