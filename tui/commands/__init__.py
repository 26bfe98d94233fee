"""The subcommands. Each module has a Typer `app`, whose commands `tui.cli` lists."""
