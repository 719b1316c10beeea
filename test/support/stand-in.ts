// Stands in, on the Node side, for all that the Worker reaches: push and chat services through the
// runtime's outbound hook, and the mail folder. Tests in the runtime steer it at stand-in.test.
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import ece from "http_ece";
import PostalMime from "postal-mime";

const received = new Map();
const replies = new Map();
const devices = new Map();
/** A reply that hangs does so until the next one is set. */
const hanging = new Map();

function newDevice() {
  const endpoint = `https://fcm.googleapis.com/fcm/send/${randomBytes(8).toString("hex")}`;
  const privateKey = createECDH("prime256v1");
  const keys = {
    p256dh: privateKey.generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  devices.set(endpoint, { version: "aes128gcm", privateKey, authSecret: keys.auth });
  return { endpoint, expirationTime: null, keys };
}

/** The claims of a VAPID header, if its signature is good. */
function vapidOf(authorization) {
  const [, signed, signature, key] = /^vapid t=(.+)\.([^.]+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString("base64url"),
  );
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const proof = Buffer.from(signature, "base64url");
  const isGood = verify(
    "sha256",
    Buffer.from(signed),
    { key: publicKey, dsaEncoding: "ieee-p1363" },
    proof,
  );
  return isGood && { key, ...JSON.parse(Buffer.from(signed.split(".")[1], "base64url")) };
}

async function read(request) {
  const bytes = Buffer.from(await request.arrayBuffer());
  const headers = Object.fromEntries(request.headers);
  if (request.url === "http://mail/") {
    const mail = await PostalMime.parse(bytes);
    return [mail.to[0].address, mail];
  }
  const device = devices.get(request.url);
  const [address, query = ""] = request.url.split("?");
  if (!device) return [address, { headers, query, ...JSON.parse(bytes) }];
  const message = JSON.parse(ece.decrypt(bytes, device));
  return [
    request.url,
    { headers, bytes: bytes.length, vapid: vapidOf(headers.authorization), ...message },
  ];
}

async function steer(request) {
  const { command, to, reply } = await request.json();
  if (command === "device") return newDevice();
  if (command === "reply") {
    hanging.get(to)?.();
    replies.set(to, reply);
    return null;
  }
  const messages = received.get(to) ?? [];
  received.delete(to);
  return messages;
}

export async function standIn(request) {
  if (request.url === "https://stand-in.test/") return Response.json(await steer(request));
  const [to, message] = await read(request);
  received.set(to, [...(received.get(to) ?? []), message]);
  const { hang, body, ...init } = replies.get(to) ?? {};
  if (hang) await new Promise((resolve) => hanging.set(to, resolve));
  return new Response(body, init);
}
