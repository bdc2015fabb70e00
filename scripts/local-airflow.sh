#!/usr/bin/env bash
# Runs Airflow's UI, DAG processor and scheduler on loopback until interrupted. Needs AIRFLOW_HOME and
# RECALL_CONFIG_DIR. `airflow standalone` is no substitute: it serves task logs on every interface.
# Airflow keeps its own state in SQLite, or at the URL in RECALL_AIRFLOW_DATABASE.
set -euo pipefail
: "${AIRFLOW_HOME:?}" "${RECALL_CONFIG_DIR:?}"
checkout=$(cd "$(dirname "$0")/.." && pwd)
port=${AIRFLOW_PORT:-8080}

export AIRFLOW__CORE__DAGS_FOLDER=$checkout/dags
export AIRFLOW__CORE__LOAD_EXAMPLES=false AIRFLOW__CORE__DAGS_ARE_PAUSED_AT_CREATION=false AIRFLOW__CORE__PARALLELISM=2
export AIRFLOW__DATABASE__SQL_ALCHEMY_CONN=${RECALL_AIRFLOW_DATABASE:-sqlite:///$AIRFLOW_HOME/airflow.db}
export AIRFLOW__API__HOST=127.0.0.1 AIRFLOW__API__PORT=$port AIRFLOW__API__BASE_URL=http://127.0.0.1:$port

mkdir -p "$AIRFLOW_HOME"
airflow db migrate >"$AIRFLOW_HOME/migrate.log" 2>&1 || { tail "$AIRFLOW_HOME/migrate.log" >&2; exit 1; }

children=()
# The DAG processor now and then misses the first signal.
stop() {
    kill "${children[@]}" 2>/dev/null || true
    for _ in {1..10}; do [ -z "$(jobs -pr)" ] || sleep 1; done
    kill -KILL $(jobs -pr) 2>/dev/null || true
}
trap stop EXIT
trap 'exit 0' INT TERM
start() {
    airflow "$@" >"$AIRFLOW_HOME/$1.log" 2>&1 &
    children+=($!)
}
all_alive() { for child in "${children[@]}"; do kill -0 "$child" 2>/dev/null || return 1; done; }
stopped() { echo "A part of Airflow stopped. Is port $port free? The logs are in $AIRFLOW_HOME." >&2; exit 1; }

# Tasks report to the API server, so it must be up before the scheduler starts any.
rm -f "$AIRFLOW_HOME/api-server.log"
start api-server
until grep -q "Uvicorn running" "$AIRFLOW_HOME/api-server.log" 2>/dev/null; do all_alive || stopped; sleep 1; done
start dag-processor
start scheduler --skip-serve-logs

echo "Airflow is at $AIRFLOW__API__BASE_URL. Ctrl-C stops it."
echo "The user is admin, and the password is in $AIRFLOW_HOME/simple_auth_manager_passwords.json.generated"
while all_alive; do sleep 1; done
stopped
