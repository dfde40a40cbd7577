{{/* Short enough that "-server-headless" can follow it in a DNS label. */}}
{{- define "parlour.name" -}}
{{- $name := contains "parlour" .Release.Name | ternary .Release.Name (printf "%s-parlour" .Release.Name) -}}
{{- $name | trunc 47 | trimSuffix "-" -}}
{{- end -}}

{{- define "parlour.secret" -}}
{{- .Values.secrets.existing | default (include "parlour.name" .) -}}
{{- end -}}

{{/* Takes the root and a role: server or rules. */}}
{{- define "parlour.selector" -}}
app.kubernetes.io/name: parlour
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end -}}

{{- define "parlour.metadata" -}}
name: {{ include "parlour.name" (first .) }}-{{ last . }}
labels:
  {{- include "parlour.selector" . | nindent 2 }}
  app.kubernetes.io/version: {{ (first .).Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end -}}
