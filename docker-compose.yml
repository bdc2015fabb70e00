# Postgres and Airflow with the simulated demo. Secrets are made on the first start and kept in a volume.
name: retrieval-recall

x-airflow: &airflow
  build: .
  init: true
  environment:
    POSTGRES_ADDRESS: postgres:5432
    AIRFLOW__CORE__EXECUTION_API_SERVER_URL: http://api-server:8080/execution/
    AIRFLOW__API__BASE_URL: http://127.0.0.1:${AIRFLOW_PORT:-8080}
    AIRFLOW__CORE__LOAD_EXAMPLES: "false"
    AIRFLOW__CORE__DAGS_ARE_PAUSED_AT_CREATION: "false"
    AIRFLOW__CORE__PARALLELISM: "4"
  volumes:
    - data:/data
    - secrets:/secrets:ro
  depends_on:
    init: {condition: service_completed_successfully}

x-patience: &patience
  interval: 15s
  timeout: 30s
  retries: 8
  start_period: 30s

services:
  secrets:
    <<: *airflow
    command: [secrets]
    volumes:
      - secrets:/secrets
    depends_on: {}

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: recall
      POSTGRES_DB: recall
      POSTGRES_PASSWORD_FILE: /secrets/postgres
    ports:
      - 127.0.0.1:${POSTGRES_PORT:-5433}:5432
    volumes:
      - postgres:/var/lib/postgresql/data
      - secrets:/secrets:ro
    healthcheck:
      <<: *patience
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, recall]
      interval: 3s
    depends_on:
      secrets: {condition: service_completed_successfully}

  init:
    <<: *airflow
    command: [init]
    depends_on:
      postgres: {condition: service_healthy}

  api-server:
    <<: *airflow
    command: [airflow, api-server]
    ports:
      - 127.0.0.1:${AIRFLOW_PORT:-8080}:8080
    healthcheck:
      <<: *patience
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8080/api/v2/version')"]

  dag-processor:
    <<: *airflow
    command: [airflow, dag-processor]
    healthcheck:
      <<: *patience
      test: [CMD, /opt/recall/container.sh, airflow, jobs, check, --job-type, DagProcessorJob, --local]

  scheduler:
    <<: *airflow
    command: [airflow, scheduler, --skip-serve-logs]
    healthcheck:
      <<: *patience
      test: [CMD, /opt/recall/container.sh, airflow, jobs, check, --job-type, SchedulerJob, --local]
    depends_on:
      api-server: {condition: service_healthy}

volumes:
  data:
  postgres:
  secrets:
