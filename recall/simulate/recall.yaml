# A simulated job board, written by `recall simulate`. No seeker, job or number in it is real.
name: demo
start: FIRST_DAY
settle_hours: 0
columns: {user: jobseeker_id, item: job_id}

relevant:
  apply_click:
    path: logs/apply_clicks/{day}.jsonl.gz
    columns: {attributed_to: source_provider, value: price}
    keep: [device]

retrieved:
  path: logs/retrievals/dt={day}/*.parquet

stages:
  filtered: {path: "logs/funnel/{day}.parquet", where: "stage = 'filtered'"}
  scored: {path: "logs/funnel/{day}.parquet", where: "stage = 'scored'"}
  ordered: {path: "logs/funnel/{day}.parquet", where: "stage = 'ordered'"}
  sent: {path: "logs/funnel/{day}.parquet", where: "stage = 'sent'", empty_days: any}

drops:
  filtered: {path: "logs/dropped/{day}.parquet", columns: {reason: rule}}

signals:
  application: {maturity_days: 3, log: {path: logs/applications.csv, complete: true}}
  positive_connection: {maturity_days: 10, log: {path: logs/positive_connections.csv, complete: true}}
  positive_outcome: {maturity_days: 21, log: {path: logs/positive_outcomes.csv, complete: true}}

attributes:
  users: {path: logs/seekers.csv, keep: [locale]}
  items: {path: logs/jobs.csv, columns: {created_at: posted_at, title: job_title}, keep: [category]}

segments: [locale, device, origin, item_age]

assignments: {path: logs/assignments.csv}
experiments:
  embedding_v2:
    start: EXPERIMENT_DAY
    control: control
    holdout: holdout
    split: {control: 2, treatment: 2, holdout: 1}

releases:
  - {day: EXPERIMENT_DAY, name: embedding_v2, provider: embedding}
  - {day: OUTAGE_DAY, name: new similarity index, provider: similar_seekers}

alerts:
  signals: [application]
  dimensions: [locale]
