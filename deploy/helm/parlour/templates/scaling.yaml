{{- range $role, $own := pick .Values "server" "rules" }}
{{- if $own.enabled }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "parlour.metadata" (list $ $role) | nindent 2 }}
spec:
  maxUnavailable: {{ $own.maxUnavailable }}
  selector:
    matchLabels:
      {{- include "parlour.selector" (list $ $role) | nindent 6 }}
{{- if $own.autoscaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "parlour.metadata" (list $ $role) | nindent 2 }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ include "parlour.name" $ }}-{{ $role }}
  minReplicas: {{ $own.autoscaling.minReplicas }}
  maxReplicas: {{ $own.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ $own.autoscaling.cpuPercent }}}
  behavior:
    # Each pod that goes sends all of its watchers to the others.
    scaleDown:
      policies:
        - {type: Pods, value: 1, periodSeconds: 60}
{{- end }}
{{- end }}
{{- end }}
