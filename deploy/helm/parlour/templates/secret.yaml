{{- with .Values.secrets }}
{{- if not .existing }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "parlour.secret" $ }}
type: Opaque
data:
  PARLOUR_API_KEYS: {{ required "set secrets.apiKeys, or secrets.existing" .apiKeys | b64enc | quote }}
  {{- if $.Values.server.enabled }}
  PARLOUR_REDIS_URL: {{ required "set secrets.redisUrl, or secrets.existing" .redisUrl | b64enc | quote }}
  {{- end }}
  {{- with .tokenSecret }}
  PARLOUR_TOKEN_SECRET: {{ b64enc . | quote }}
  {{- end }}
  {{- with .webhooks }}
  PARLOUR_WEBHOOKS: {{ b64enc . | quote }}
  {{- end }}
{{- end }}
{{- end }}
