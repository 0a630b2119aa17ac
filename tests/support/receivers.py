"""An HTTP server on loopback."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def receiver(answer):
    """Run a server, and yield its URL.

    `answer(request, body)` returns a status and a body, or None to close without a reply.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            if reply := answer(self, self.rfile.read(int(self.headers["Content-Length"] or 0))):
                self.send_response(reply[0])
                self.send_header("Location", "/elsewhere")
                self.end_headers()
                self.wfile.write(reply[1].encode())

        def do_GET(self):
            self.do_POST()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
