"""Several people at the same instant."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection


def at_once(requests):
    """Each is a client, an address and a form."""
    start = threading.Barrier(len(requests))

    def send(request):
        client, address, data = request
        start.wait()
        try:
            return client.post(address, data).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


def together(*requests):
    return sorted(at_once(requests))
