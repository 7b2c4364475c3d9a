from gloaming.cli import app

app(prog_name="gloaming")
