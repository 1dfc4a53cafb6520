"""`ledge worker` with passwords, TLS and NATS credentials."""

import base64
import binascii
import json
import os
import signal
import subprocess

from cluster import PATIENCE, ClusterTest

OPERATOR, ACCOUNT, USER, SEED = (letter << 3 for letter in (14, 0, 20, 18))
ED25519_PRIVATE_DER = bytes.fromhex("302e020100300506032b657004220420")


def nkey_text(data):
    checked = data + binascii.crc_hqx(data, 0).to_bytes(2, "little")
    return base64.b32encode(checked).decode().rstrip("=")


def base64url(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Login(ClusterTest):
    def setUp(self):
        super().setUp()
        self.map = self.bake({"ground": [[0]]})

    def openssl(self, words):
        command = ["openssl", *words.split()]
        return subprocess.run(command, cwd=self.folder, capture_output=True, check=True).stdout

    def refused(self, *options, url=None):
        return self.ledge("worker", "--nats", url or self.url, self.map, *options, code=3).stderr

    def test_a_password(self):
        self.start_broker("authorization { user: zone, password: sesame }")
        self.start_worker(self.map, url=self.url.replace("//", "//zone:sesame@"))
        message = self.refused(url=self.url.replace("//", "//zone:barley@"))
        self.assertIn("Authorization Violation", message)
        self.assertNotIn("barley", message)

    def test_a_denied_subscription_stops_it(self):
        def denying(subject):
            rights = f'permissions: {{ subscribe: {{ deny: "{subject}" }} }}'
            return f"authorization {{ users: [{{ user: zone, password: sesame, {rights} }}] }}"

        self.start_broker(denying("ledge.stats"))
        url = self.url.replace("//", "//zone:sesame@")
        worker = self.start_worker(self.map, url=url)
        self.write("nats.conf", denying("ledge"))
        self.broker.child.send_signal(signal.SIGHUP)
        worker.wait_for("the broker denies")
        self.assertEqual(worker.child.wait(PATIENCE), 3)
        message = self.refused(url=url)
        self.assertIn('denies this user a subscription to "ledge"', message)
        self.assertNotIn("ready", message)

    def test_tls_both_ways(self):
        for name in ["broker", "worker"]:
            self.openssl(
                f"req -x509 -newkey ed25519 -nodes -subj /CN={name} -out {name}.pem "
                f"-keyout {name}.key -addext subjectAltName=IP:127.0.0.1,DNS:localhost"
            )
        self.start_broker(
            "tls { cert_file: broker.pem, key_file: broker.key, ca_file: worker.pem, "
            "verify: true, timeout: 30 }"
        )
        own = ["--cert", "worker.pem", "--key", "worker.key"]
        self.start_worker(self.map, "--ca", "broker.pem", *own)
        self.assertIn("SSL", self.refused("--ca", "worker.pem", *own))
        self.assertIn("connecting", self.refused("--ca", "broker.pem"))
        self.assertIn("absent.pem", self.refused("--ca", "absent.pem"))

    def new_key(self, kind):
        """Returns a public key and its seed, as NATS writes them."""
        seed = os.urandom(32)
        self.write(f"{kind}.der", ED25519_PRIVATE_DER + seed)
        public = self.openssl(f"pkey -inform DER -in {kind}.der -pubout -outform DER")[-32:]
        prefix = bytes([SEED | kind >> 5, (kind & 31) << 3])
        return nkey_text(bytes([kind]) + public), nkey_text(prefix + seed)

    def token(self, signer_kind, signer, subject, nats):
        claims = {"iss": signer, "sub": subject, "nats": {**nats, "version": 2}}
        parts = [{"typ": "JWT", "alg": "ed25519-nkey"}, claims]
        text = ".".join(base64url(json.dumps(part).encode()) for part in parts)
        self.write("claims", text)
        signed = self.openssl(
            f"pkeyutl -sign -rawin -in claims -keyform DER -inkey {signer_kind}.der"
        )
        return f"{text}.{base64url(signed)}"

    def test_a_credentials_file(self):
        (operator, _), (account, _), (user, seed) = map(self.new_key, [OPERATOR, ACCOUNT, USER])
        free = {"subs": -1, "data": -1, "payload": -1}
        operator_token = self.token(OPERATOR, operator, operator, {"type": "operator"})
        limits = {"type": "account", "limits": {**free, "conn": -1}}
        account_token = self.token(OPERATOR, operator, account, limits)
        user_token = self.token(ACCOUNT, account, user, {"type": "user", **free})
        self.write(
            "user.creds",
            f"-----BEGIN NATS USER JWT-----\n{user_token}\n------END NATS USER JWT------\n\n"
            f"-----BEGIN USER NKEY SEED-----\n{seed}\n------END USER NKEY SEED------\n",
        )
        self.start_broker(
            f'operator: "{operator_token}"\nresolver: MEMORY\n'
            f'resolver_preload: {{ {account}: "{account_token}" }}\n'
        )
        self.start_worker(self.map, "--creds", "user.creds")
        self.assertIn("Authorization Violation", self.refused())
