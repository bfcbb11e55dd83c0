# Servers that each wait for an allocation, play one match and are replaced.
# Make the Secret `orbyard-key` first, and name your own image: see docs/fleet.md.
apiVersion: v1
kind: ConfigMap
metadata:
  name: orbyard
data:
  server.ini: |
    name = Orbyard
    mode = deathmatch
    max_players = 16
    fill = 6
    time_limit = 600
    http = 0.0.0.0:7461
    log_format = json
    key = /run/orbyard/server_key.json
---
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: orbyard
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          protocol: UDP
          containerPort: 7460
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      counters:
        players: # Places that are taken or reserved. The server keeps both numbers right.
          count: 0
          capacity: 16
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "7461"
        spec:
          containers:
            - name: orbyard
              image: registry.example/orbyard-server:0.2.0
              ports:
                - name: metrics
                  containerPort: 7461
              resources: # A CPU limit would throttle it in mid-tick.
                requests: { cpu: 100m, memory: 128Mi }
                limits: { memory: 256Mi }
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
                seccompProfile: { type: RuntimeDefault }
              volumeMounts:
                - { name: settings, mountPath: /etc/orbyard, readOnly: true }
                - { name: key, mountPath: /run/orbyard, readOnly: true }
                - { name: state, mountPath: /var/lib/orbyard }
          volumes:
            - { name: settings, configMap: { name: orbyard } }
            - { name: key, secret: { secretName: orbyard-key } }
            - { name: state, emptyDir: { sizeLimit: 256Mi } }
