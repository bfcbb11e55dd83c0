# Keeps two servers ready, however many are in use.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: orbyard
spec:
  fleetName: orbyard
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 100
  sync:
    type: FixedInterval
    fixedInterval:
      seconds: 10
