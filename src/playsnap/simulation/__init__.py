"""Real tables on a virtual clock, played by bots and by models of people."""
