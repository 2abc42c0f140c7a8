"""The daemon's Prometheus metrics. Label values are fixed words, never a stranger's text."""

from datetime import datetime
from functools import cache
from time import time

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    disable_created_metrics,
    generate_latest,
)

_LATENCY_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 5.0, 10.0)


class Metrics:
    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._registry = CollectorRegistry()
        messages = self._counter("messages", "Messages judged.", "protocol", "verdict", "action")
        self.messages = cache(messages.labels)
        self.deferrals = self._counter("deferrals", "Temporary refusals.", "protocol", "cause")
        self.restarts = self._counter(
            "worker_restarts", "Workers that died or were killed.", "lane"
        )
        self.limits = self._counter("limits", "Limits that a message or a peer reached.", "limit")
        self.reloads = self._counter("reloads", "Changes of config or model.", "result")
        self.unrecorded = self._counter("history_unrecorded", "Messages left out of the history.")
        self.not_held = self._counter("not_held", "Messages that the quarantine could not take.")
        self.latency = Histogram(
            "milterd_scan_seconds",
            "Time from a whole message to its verdict.",
            buckets=_LATENCY_BUCKETS,
            registry=self._registry,
        )
        self.waiting = self._gauge("queued_messages", "Messages waiting for a worker.", "lane")
        self.in_flight = self._gauge("in_flight_bytes", "Mail counted against in_flight_mb.")
        self.store_up = self._gauge("store_up", "Whether the store can be read and written.")
        self._model = self._gauge("model_info", "The model that serves.", "version")
        self._model_age = self._gauge("model_age_seconds", "Time since that model was trained.")

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(f"milterd_{name}", meaning, labels, registry=self._registry)

    def _gauge(self, name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(f"milterd_{name}", meaning, labels, registry=self._registry)

    def set_model(self, version: str, created: datetime) -> None:
        self._model.clear()
        self._model.labels(version).set(1)
        self._model_age.set_function(lambda: time() - created.timestamp())

    def render(self) -> bytes:
        return generate_latest(self._registry)
