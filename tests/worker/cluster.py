"""A broker, workers and a client on loopback, all the test's own."""

import json
import os
import select
import shutil
import socket
import subprocess
import time

from harness import LEDGE, LedgeTest

NATS_SERVER = shutil.which("nats-server", path=os.environ["PATH"] + ":/usr/sbin")
PATIENCE = 60


class Process:
    """A child whose standard error can be waited on."""

    def __init__(self, test, *command):
        self.child = subprocess.Popen(
            list(map(str, command)), stderr=subprocess.PIPE, cwd=test.folder
        )
        self.unread = b""
        test.addCleanup(self.kill)

    def wait_for(self, words):
        """Returns the next line that has the words."""
        while True:
            while b"\n" in self.unread:
                line, self.unread = self.unread.split(b"\n", 1)
                if words.encode() in line:
                    return line.decode()
            ready = select.select([self.child.stderr], [], [], PATIENCE)[0]
            more = ready and os.read(self.child.stderr.fileno(), 65536)
            assert more, f"{self.child.args[0]} never said {words}"
            self.unread += more

    def kill(self):
        self.child.kill()
        self.child.wait()
        self.child.stderr.close()


class Client:
    """The few lines of the NATS protocol that a request needs."""

    def __init__(self, port):
        self.port = port
        self.socket = None

    def close(self):
        if self.socket:
            self.socket.close()
        self.socket = None

    def send(self, requests, subject="ledge"):
        """Sends {number: request}."""
        if not self.socket:
            self.socket = socket.create_connection(("127.0.0.1", self.port))
            self.socket.sendall(b'CONNECT {"verbose":false,"headers":true}\r\nSUB reply.* 1\r\n')
            self.unread = b""
        for number, request in requests.items():
            data = request if isinstance(request, bytes) else json.dumps(request).encode()
            self.socket.sendall(
                f"PUB {subject} reply.{number} {len(data)}\r\n".encode() + data + b"\r\n"
            )

    def read_until(self, enough):
        while not enough():
            more = self.socket.recv(1 << 20)
            if not more:
                raise ConnectionError
            self.unread += more

    def next_line(self):
        self.read_until(lambda: b"\r\n" in self.unread)
        line, self.unread = self.unread.split(b"\r\n", 1)
        return line.split()

    def receive(self, timeout=PATIENCE):
        """Returns the next (number, reply)."""
        self.socket.settimeout(timeout)
        while (words := self.next_line())[0] != b"MSG":
            if words[0] == b"PING":
                self.socket.sendall(b"PONG\r\n")
        size = int(words[-1]) + 2
        self.read_until(lambda: len(self.unread) >= size)
        data, self.unread = self.unread[:size], self.unread[size:]
        return int(words[1].split(b".")[1]), json.loads(data)

    def ask(self, request, subject="ledge"):
        self.send({0: request}, subject)
        return self.receive()[1]

    def ask_with_retries(self, requests, after_each):
        """Asks them all, 32 at a time, and again when a reply does not come."""
        replies = {}
        deadline = time.monotonic() + 2 * PATIENCE
        while missing := [i for i in range(len(requests)) if i not in replies][:32]:
            assert time.monotonic() < deadline, f"{len(replies)} replies came"
            try:
                self.send({i: requests[i] for i in missing})
                for _ in missing:
                    number, reply = self.receive(timeout=1)
                    replies[number] = reply
                    after_each(len(replies))
            except OSError:
                self.close()
                time.sleep(0.1)
        return [replies[i] for i in range(len(requests))]


class ClusterTest(LedgeTest):
    def start_broker(self, config="", port=-1):
        self.write("nats.conf", config)
        self.broker = Process(self, NATS_SERVER, "-c", "nats.conf", "-a", "127.0.0.1", "-p", port)
        self.port = int(self.broker.wait_for("Listening for client connections").split(":")[-1])
        self.broker.wait_for("Server is ready")
        self.url = f"nats://127.0.0.1:{self.port}"

    def start_worker(self, *arguments, url=None):
        worker = Process(self, LEDGE, "worker", "--nats", url or self.url, *arguments)
        worker.wait_for('"ready"')
        return worker

    def connect(self):
        client = Client(self.port)
        self.addCleanup(client.close)
        return client
