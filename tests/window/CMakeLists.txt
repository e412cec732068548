ledge_pytest(window)
