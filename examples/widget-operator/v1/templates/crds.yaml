{{- if not .Values.crds.immutable }}
{{ .Files.Get "files/widgets.yaml" }}
{{- end }}
