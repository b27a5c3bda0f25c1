# SNAP_NAME=snap.example.org docker compose up --detach
services:
  snap:
    build: .
    restart: unless-stopped
    environment:
      PLAYSNAP_PUBLIC_URL: https://${SNAP_NAME:?Set SNAP_NAME to the name of this server}/
    volumes:
      - tables:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      SNAP_NAME: ${SNAP_NAME}
      SNAP_SERVER: snap:7627
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Without it, Docker relays visitors who come by IPv6, and Caddy sees one address for them all.
    enable_ipv6: true

volumes:
  tables:
  certificates:
