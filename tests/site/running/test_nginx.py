"""The set-up of docs/deploy.md, with only its ports, name and certificate changed."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from benchmarks.harness.services import free_port
from tests.server import Server
from tests.visitor import BoardSocket

GUIDE = (Path(__file__).parents[3] / "docs" / "deploy.md").read_text()


def block(language):
    text = re.search(rf"(?s)```{language}\n(.*?)```", GUIDE)[1]
    return text.replace("cards.example.com", "localhost")


def write_configuration(folder, upstream, port):
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    files = "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{certify} {files}".split(), cwd=folder, check=True, capture_output=True)
    site = (
        block("nginx")
        .replace("/etc/letsencrypt/live/localhost", str(folder))
        .replace("127.0.0.1:8000", f"127.0.0.1:{upstream}")
        .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    alone = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {scratch} {site} }}")


@pytest.fixture
def port(tmp_path):
    if not shutil.which("nginx"):
        pytest.skip("nginx isn't installed.")
    settings, port = dict(line.split("=") for line in block("ini").split()), free_port()
    del settings["FOLLOWSUIT_DATA_DIR"]
    with Server(tmp_path / "data", **settings) as site:
        write_configuration(tmp_path, site.port, port)
        with subprocess.Popen(
            ["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        ) as nginx:
            for _ in range(100):
                with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield port
            nginx.terminate()
    assert site.errors() == []


def test_a_deal_is_played_over_tls_through_nginx(port, tmp_path):
    url, tls = (
        f"https://localhost:{port}",
        ssl.create_default_context(cafile=tmp_path / "fullchain.pem"),
    )
    with httpx.Client(base_url=url, verify=tls, trust_env=False, timeout=20) as http:
        home = http.get("/")
        assert "max-age=31536000" in home.headers["Strict-Transport-Security"]
        style = http.get(re.search(r'/static/[^"]+base\.css', home.text)[0])
        assert style.headers["Content-Encoding"] == "gzip"
        headers = {"Origin": url, "X-CSRFToken": http.cookies["csrftoken"]}
        table = http.post("/play/hearts/", headers=headers).headers["Location"]
        assert all(cookie.secure for cookie in http.cookies.jar)
        cookie = {"Cookie": f"sessionid={http.cookies['sessionid']}"}
    address = f"wss://localhost:{port}/ws{table}"
    with connect(address, ssl=tls, origin=url, additional_headers=cookie, proxy=None) as line:
        (board := BoardSocket(line)).play_deal()
    assert board.cards() == []
