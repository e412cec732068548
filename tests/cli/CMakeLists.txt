ledge_pytest(cli)
