"""Replays three retrieval strategies over the Online Retail invoices, and writes their logs and settings.

Each morning's retrievals are made from the purchases of earlier days alone.
"""

import argparse
import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from rich.progress import track
from scipy import sparse

COLUMNS = ["InvoiceNo", "StockCode", "Description", "Quantity", "InvoiceDate", "CustomerID", "Country"]
SLATE = 20
ACTIVE_DAYS = 90
POPULAR_DAYS = 14
HALF_LIFE_DAYS = 60
NEIGHBOURS = 30
RETRAIN_DAYS = 7
Slates = tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]
"""Customers, items and ranks."""


def read_invoices(file: Path) -> pd.DataFrame:
    read = pd.read_excel if file.suffix.lower() == ".xlsx" else pd.read_parquet
    invoices = read(file)[COLUMNS]
    return invoices.astype({"InvoiceNo": str, "StockCode": str, "Description": str, "CustomerID": "Int64"})


def best(scores: sparse.csr_array, count: int) -> Slates:
    """Each row's highest positive scores. Ties go to the lower item number."""
    rows, items, ranks = [], [], []
    scores.sort_indices()
    for row in np.flatnonzero(np.diff(scores.indptr)):
        own = slice(scores.indptr[row], scores.indptr[row + 1])
        chosen = scores.indices[own][np.argsort(-scores.data[own], kind="stable")[:count]]
        rows.append(np.full(len(chosen), row))
        items.append(chosen)
        ranks.append(np.arange(1, len(chosen) + 1))
    rows_, items_, ranks_ = (np.concatenate([np.empty(0, np.intp), *parts]) for parts in (rows, items, ranks))
    return rows_, items_, ranks_


def neighbours(history: pd.DataFrame, shape: tuple[int, int]) -> sparse.csr_array:
    """Each item's nearest items, by the cosine of the sets of customers who bought them."""
    bought = (sparse.csr_array((np.ones(len(history)), (history["customer"], history["item"])), shape) > 0) * 1.0
    scaled = bought @ sparse.diags_array(1 / np.sqrt(np.maximum(bought.sum(axis=0), 1)))
    cosine = sparse.csr_array(scaled.T @ scaled)
    cosine = sparse.csr_array(cosine - sparse.diags_array(cosine.diagonal()))
    rows, items, _ = best(cosine, NEIGHBOURS)
    return sparse.csr_array((cosine[rows, items], (rows, items)), (shape[1], shape[1]))


def replay(purchases: pd.DataFrame) -> Iterator[tuple[pd.Timestamp, pd.DataFrame]]:
    customer, customer_ids = pd.factorize(purchases["CustomerID"], sort=True)
    item, item_ids = pd.factorize(purchases["StockCode"], sort=True)
    bought = pd.DataFrame(
        {"customer": customer, "item": item, "day": purchases["InvoiceDate"].dt.normalize().to_numpy()}
    )
    bought, shape = bought.drop_duplicates(), (len(customer_ids), len(item_ids))
    days = pd.date_range(bought["day"].min(), bought["day"].max())[1:]
    for number, day in enumerate(track(days, "Replaying", transient=True)):
        history = bought[bought["day"] < day]
        age = (day - history["day"]).dt.days
        if number % RETRAIN_DAYS == 0:
            similar = neighbours(history, shape)
        active = np.unique(history["customer"][age <= ACTIVE_DAYS])
        own = history["customer"].isin(active)
        weights = 0.5 ** (age[own] / HALF_LIFE_DAYS)
        taste = sparse.csr_array((weights, (history["customer"][own], history["item"][own])), shape)
        related = taste @ similar
        buyers = np.bincount(history["item"][age <= POPULAR_DAYS], minlength=shape[1])
        top = np.argsort(-buyers, kind="stable")[: min(SLATE, np.count_nonzero(buyers))]
        slates = {
            "popular": (
                np.repeat(active, len(top)),
                np.tile(top, len(active)),
                np.tile(np.arange(len(top)) + 1, len(active)),
            ),
            "bought_before": best(taste, SLATE),
            "item_to_item": best(sparse.csr_array(related - related * (taste > 0)), SLATE),
        }
        frames = [
            pd.DataFrame({"CustomerID": customer_ids[who], "StockCode": item_ids[what], "provider": name, "rank": rank})
            for name, (who, what, rank) in slates.items()
        ]
        yield day, pd.concat(frames).assign(retrieved_at=day.tz_localize("Europe/London"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("invoices", type=Path, help="Online Retail as .parquet, or as .xlsx with openpyxl installed")
    parser.add_argument("folder", type=Path, help="a new folder for the logs and recall.yaml")
    arguments = parser.parse_args()
    try:
        invoices = read_invoices(arguments.invoices)
        (arguments.folder / "retrievals").mkdir(parents=True)
    except (OSError, ValueError, KeyError, ImportError) as error:
        parser.error(f"cannot start: {error}")

    invoices.to_parquet(arguments.folder / "invoices.parquet", index=False)
    sold = invoices[(invoices["Quantity"] > 0) & invoices["StockCode"].str.match(r"\d{5}")]
    first_sales = (
        sold.sort_values("InvoiceDate", kind="stable").groupby("StockCode")[["InvoiceDate", "Description"]].first()
    )
    first_sales.reset_index().to_parquet(arguments.folder / "items.parquet", index=False)
    for day, retrievals in replay(sold[sold["CustomerID"].notna()]):
        retrievals.to_parquet(arguments.folder / f"retrievals/{day.date()}.parquet", index=False)
    shutil.copy(Path(__file__).with_name("recall.yaml"), arguments.folder)


if __name__ == "__main__":
    main()
