# Real purchases, against retrievals that replay.py replays. It copies this file beside the logs.
name: online_retail
start: 2010-12-02               # the first morning with any history to retrieve from
end: 2011-12-08                 # the data stops at midday on the 9th
timezone: Europe/London
warehouse: ${WAREHOUSE_URL}
columns: {user: CustomerID, item: StockCode, time: InvoiceDate}

relevant:
  purchase:
    path: invoices.parquet
    # Postage, fees and adjustments have codes that are not five digits.
    where: Quantity > 0 and regexp_matches(StockCode, '^\d{5}')
    keep: [Country]

retrieved:
  path: retrievals/{day}.parquet
  columns: {time: retrieved_at}

signals:
  returned:
    maturity_days: 28
    log:
      path: invoices.parquet
      where: InvoiceNo like 'C%' and regexp_matches(StockCode, '^\d{5}')

attributes:
  # An item counts as created on the day of its first sale in the data.
  items: {path: items.parquet, columns: {created_at: InvoiceDate, title: Description}}

segments: [Country]
