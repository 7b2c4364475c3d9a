"""Runs a job in a process of its own, where a crash or a runaway costs only that job."""

from gloaming.workers.process import Job, Worker, WorkerFailed

__all__ = ["Job", "Worker", "WorkerFailed"]
