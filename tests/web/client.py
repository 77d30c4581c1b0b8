"""A browser with no script: it keeps cookies, follows links and sends forms. All on loopback."""

import re
from html.parser import HTMLParser
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from attrs import Factory, define

_VOID = ("meta", "link", "input", "path")


@define(eq=False)
class Node:
    tag: str
    attributes: dict = Factory(dict)
    children: list = Factory(list)

    def __getitem__(self, name):
        return self.attributes.get(name)

    def all(self, *tags):
        for child in self.children:
            if isinstance(child, Node):
                yield from [child] * (not tags or child.tag in tags)
                yield from child.all(*tags)

    def by_id(self, name):
        return next((node for node in self.all() if node["id"] == name), None)

    @property
    def raw(self):
        gap = " " * (self.tag not in ("span", "b", "textarea"))
        return gap + "".join(c if isinstance(c, str) else c.raw for c in self.children) + gap

    @property
    def text(self):
        return " ".join(self.raw.split())


class _Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.stack = [Node("")]
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        node = Node(tag, {name: "" if value is None else value for name, value in attributes})
        self.stack[-1].children.append(node)
        self.stack += [node] * (tag not in _VOID)

    def handle_endtag(self, tag):
        while any(node.tag == tag for node in self.stack) and self.stack.pop().tag != tag:
            pass

    def handle_data(self, data):
        self.stack[-1].children.append(data)


class Phone:
    def __init__(self, link):
        self.place, self.cookies, self.received = urlsplit(link).netloc, {}, []
        self.get(urlsplit(link).path)

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def request(self, method, path, body=None, headers=()):
        """One exchange, with no redirect followed."""
        connection = HTTPConnection(self.place, timeout=30)
        connection.request(method, path, body, {"Cookie": self.cookie, **dict(headers)})
        response = connection.getresponse()
        self.status, self.headers, self.body = response.status, response.headers, response.read()
        connection.close()
        for line in self.headers.get_all("Set-Cookie", ()):
            self.cookies |= {name: one.value for name, one in SimpleCookie(line).items()}
        self.path, self.html = path, self.body.decode(errors="replace")
        self.page = _Parser(self.html).stack[0]
        self.received.append(f"{self.headers}{self.html}")
        return self

    def _followed(self):
        return self.get(self.headers["Location"]) if self.status == 303 else self

    def get(self, path):
        return self.request("GET", path)._followed()

    def open(self, link):
        return self.get(urlsplit(link).path)

    def post(self, path, fields, headers=()):
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.request("POST", path, urlencode(fields), kind | dict(headers))._followed()

    def upload(self, raw):
        parts = [
            ('name="ticket"', self.page.by_id("page")["data-ticket"].encode()),
            ('name="sheet"; filename="sheet.toml"', raw),
        ]
        body = b"".join(
            f"--cut\r\nContent-Disposition: form-data; {names}\r\n\r\n".encode() + value + b"\r\n"
            for names, value in parts
        )
        kind = {"Content-Type": "multipart/form-data; boundary=cut"}
        return self.request("POST", "/table/welcome", body + b"--cut--\r\n", kind)._followed()

    @property
    def text(self):
        return self.page.text

    @property
    def question(self):
        return next((form for form in self.page.all("form") if form["role"] == "dialog"), None)

    @property
    def title(self):
        return self.question and self.page.by_id("asked").text

    @property
    def notices(self):
        return " ".join(p.text for p in self.page.all("p") if "notice" in (p["class"] or ""))

    def controls(self):
        """What can be tapped, with any open question's first."""
        places = [self.question or self.page, self.page.by_id("dock") or Node("")]
        found = (one for place in places for one in place.all("a", "button"))
        return [one for one in found if one["type"] != "button" and not one["aria-hidden"]]

    def control(self, words):
        named = [(one["aria-label"] or one.text, one) for one in self.controls()]
        for pattern in (rf"^{re.escape(words)}$", rf"^{re.escape(words)}\b", re.escape(words)):
            for name, one in named:
                if re.search(pattern, name, re.IGNORECASE):
                    return one
        raise AssertionError(f"no {words!r} among {[name for name, _ in named]}")

    def filled(self, button, values=()):
        """The open question's form, as that button would send it. None unticks a box."""
        fields = {}
        for node in self.question.all("input", "select", "textarea"):
            options = list(node.all("option"))
            if options:
                chosen = next((o for o in options if o["selected"] is not None), options[0])
                fields[node["name"]] = chosen.attributes.get("value", chosen.text)
            elif node.tag == "textarea":
                fields[node["name"]] = node.raw.removeprefix("\n")
            elif node["type"] not in ("radio", "checkbox") or node["checked"] is not None:
                fields[node["name"]] = node["value"] or ""
        fields |= {button["name"]: button["value"], **dict(values)}
        return self.question["action"], {k: v for k, v in fields.items() if k and v is not None}

    def tap(self, *labels, values=()):
        for label in labels:
            control = self.control(label) if isinstance(label, str) else label
            if control.tag == "a":
                self.get(control["href"])
            else:
                self.post(*self.filled(control, values))
        return self

    def events(self, root):
        """The stream, open, and its connection."""
        connection = HTTPConnection(self.place, timeout=30)
        connection.request("GET", f"{root}/events", headers={"Cookie": self.cookie})
        return connection.getresponse(), connection
