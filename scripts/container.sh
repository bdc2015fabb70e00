#!/usr/bin/env bash
# The entry point of every service in docker-compose.yml: `secrets`, `init`, or a command to run in their setting.
set -euo pipefail
: "${SECRETS_DIR:?}" "${POSTGRES_ADDRESS:?}" "${RECALL_CONFIG_DIR:?}"

if [ "$1" = secrets ]; then
    for name in postgres jwt api fernet; do
        [ -s "$SECRETS_DIR/$name" ] || head -c 32 /dev/urandom | base64 | tr '+/' '-_' >"$SECRETS_DIR/$name"
    done
    exit
fi

server=recall:$(sed 's/=/%3D/' "$SECRETS_DIR/postgres")@$POSTGRES_ADDRESS
AIRFLOW__API_AUTH__JWT_SECRET=$(cat "$SECRETS_DIR/jwt")
AIRFLOW__API__SECRET_KEY=$(cat "$SECRETS_DIR/api")
AIRFLOW__CORE__FERNET_KEY=$(cat "$SECRETS_DIR/fernet")
export AIRFLOW__API_AUTH__JWT_SECRET AIRFLOW__API__SECRET_KEY AIRFLOW__CORE__FERNET_KEY
export AIRFLOW__DATABASE__SQL_ALCHEMY_CONN=postgresql+psycopg2://$server/postgres
export AIRFLOW_CONN_RECALL_WAREHOUSE=postgresql://$server/recall
export RECALL_CONFIG=$RECALL_CONFIG_DIR/recall.yaml

[ "$1" = init ] || exec "$@"
shift
airflow db migrate
if [ ! -e "$RECALL_CONFIG" ]; then
    recall simulate "$RECALL_CONFIG_DIR" "$@"
    echo "warehouse: {connection: recall_warehouse}" >>"$RECALL_CONFIG"
fi
# The simulated logs end on the day before the first start, so on later days the run is left waiting (3).
recall run || [ $? = 3 ]
