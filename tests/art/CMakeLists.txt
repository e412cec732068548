ledge_pytest(art)
