ledge_test(formats ledge_formats)
