FROM python:3.11-slim-bookworm

WORKDIR /opt/recall
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY recall recall
COPY sql sql
COPY dags dags
COPY plugins plugins
COPY scripts/container.sh .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --create-home airflow \
    && install --directory --owner airflow /data /secrets

USER airflow
WORKDIR /data
ENV AIRFLOW_HOME=/data/airflow \
    AIRFLOW__CORE__DAGS_FOLDER=/opt/recall/dags \
    RECALL_CONFIG_DIR=/data/demo \
    SECRETS_DIR=/secrets
ENTRYPOINT ["/opt/recall/container.sh"]
