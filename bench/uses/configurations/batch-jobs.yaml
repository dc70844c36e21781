apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: nightly-report
spec:
  schedule: "CRON_TZ=Europe/Oslo 0 2 * * *"
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 600
  jobTemplate:
    spec:
      backoffLimit: 2
      ttlSecondsAfterFinished: 86400
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: report
              image: k8s.gcr.io/busybox:1.27
              securityContext:
                runAsNonRoot: true
---
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: restricted
spec:
  privileged: false
  allowPrivilegeEscalation: false
  volumes: [configMap, emptyDir, secret]
---
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: report-cache
spec:
  minAvailable: 1
  selector:
    matchLabels: { app: report-cache }
