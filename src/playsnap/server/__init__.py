"""The web server: routes, sockets, timers and limits."""
