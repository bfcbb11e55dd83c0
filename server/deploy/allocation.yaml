# Reserves a place for a player: in a running match if one has room, or else in a new one.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - matchLabels:
        agones.dev/fleet: orbyard
      gameServerState: Allocated
      counters:
        players:
          minAvailable: 1
    - matchLabels:
        agones.dev/fleet: orbyard
      gameServerState: Ready
  counters:
    players: # The server gives the place back if nobody comes within 30 s.
      action: Increment
      amount: 1
