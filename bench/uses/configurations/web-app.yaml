apiVersion: apps/v1
kind: Deployment
metadata:
  name: storefront
  namespace: shop
  labels:
    app.kubernetes.io/name: storefront
spec:
  replicas: 3
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: storefront
  template:
    metadata:
      annotations:
        seccomp.security.alpha.kubernetes.io/pod: runtime/default
    spec:
      serviceAccountName: storefront
      nodeSelector:
        beta.kubernetes.io/os: linux
      containers:
        - name: web
          image: registry.example/shop/storefront:4.2.1
          ports:
            - containerPort: 8080
          readinessProbe:
            httpGet: { path: /ready, port: 8080 }
            timeoutSeconds: 2
          resources:
            limits: { cpu: 500m, memory: 256Mi }
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: storefront
  annotations:
    kubernetes.io/ingress.class: nginx
spec:
  rules:
    - host: shop.example
      http:
        paths:
          - path: /
            backend: { serviceName: storefront, servicePort: 80 }
---
apiVersion: autoscaling/v2beta2
kind: HorizontalPodAutoscaler
metadata:
  name: storefront
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: storefront }
  minReplicas: 3
  maxReplicas: 20
