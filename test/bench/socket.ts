import { SOCKET_PROTOCOL } from "../../shared/api/link.ts";

/** A link's socket, once it has had its first view, with every view that it gets. */
export function openSocket(origin, { id, secret }) {
  const address = `${origin.replace("http", "ws")}/api/games/${id}/live`;
  const socket = new WebSocket(address, [SOCKET_PROTOCOL, secret]);
  const views = [];
  return new Promise((resolve, reject) => {
    socket.onclose = ({ code }) => reject(new Error(`A socket closed with ${code}`));
    socket.onmessage = ({ data }) => {
      views.push(JSON.parse(data).view);
      resolve({ socket, views });
    };
  });
}
