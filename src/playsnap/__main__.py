from playsnap.cli import app

app(prog_name="playsnap")
