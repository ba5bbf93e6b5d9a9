/** Sends a file to the engine, and gives its reply. `fetch` would not say how much of it has gone. */
export function upload<Reply>(
  address: string,
  file: File,
  signal: AbortSignal,
  onprogress: (done: number) => void,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = Object.assign(new XMLHttpRequest(), { responseType: 'json' });
    signal.addEventListener('abort', () => request.abort());
    request.upload.onprogress = ({ loaded, total }) => onprogress(loaded / (total || 1));
    request.onload = () =>
      request.status === 200 ? resolve(request.response) : reject(new Error(request.response?.message));
    request.onerror = request.onabort = () =>
      reject(new Error('The file could not be sent. If it has changed or moved, open it again.'));
    request.open('PUT', address);
    request.send(file);
  });
}
