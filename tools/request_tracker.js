// @ts-check
// Runs before the page's own scripts. It gives each rerun request an id, which ui/request_ids.py
// echoes at the end of the run, and tracks the tasks that may still send a request or draw.
(() => {
  // Field numbers in Streamlit's BackMsg, ClientState and ContextInfo messages.
  const [RERUN_SCRIPT, IS_AUTO_RERUN, CONTEXT_INFO, TIMEZONE] = [11, 6, 8, 1];
  // Streamlit batches and debounces widget updates with shorter timers. Longer ones are timeouts.
  const MAX_DEBOUNCE_MS = 250;

  const { requestAnimationFrame, MessageChannel } = window;
  const pendingTasks = new Map(); // description by key
  let [messageCount, lastRequestId, startedTaskCount] = [0, 0, 0];

  /** @type {(key: unknown, description: string) => void} */
  function startTask(key, description) {
    startedTaskCount += 1;
    pendingTasks.set(key, description);
  }

  /**
   * A protobuf message's fields by number. Streamlit's requests use only wire types 0 and 2.
   * @param {Uint8Array} bytes
   */
  function decodeFields(bytes) {
    const fields = new Map();
    let offset = 0;
    /** @returns {number} */
    const readVarint = () => {
      const byte = bytes[offset++];
      return byte >= 128 ? byte - 128 + 128 * readVarint() : byte;
    };
    while (offset < bytes.length) {
      const [tag, value] = [readVarint(), readVarint()];
      fields.set(tag >> 3, tag & 7 ? bytes.subarray(offset, (offset += value)) : value);
    }
    return fields;
  }

  /**
   * For field numbers below 16 and fewer than 128 bytes.
   * @type {(number: number, bytes: Uint8Array | number[]) => number[]}
   */
  const encodeField = (number, bytes) => [(number << 3) | 2, bytes.length, ...bytes];

  function stampRequests() {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (/** @type {Uint8Array<ArrayBuffer>} */ message) {
      messageCount += 1;
      const request = decodeFields(message).get(RERUN_SCRIPT);
      if (!request) return send.call(this, message);
      // A fragment's polling repeats the last id: no action waits for it, but it may start a full run.
      if (!decodeFields(request).get(IS_AUTO_RERUN)) lastRequestId += 1;
      const id = new TextEncoder().encode(`request-id:${lastRequestId}`);
      const stamp = encodeField(RERUN_SCRIPT, encodeField(CONTEXT_INFO, encodeField(TIMEZONE, id)));
      // Protobuf merges concatenated messages.
      return send.call(this, Uint8Array.from([...message, ...stamp]));
    };
  }

  /**
   * Track the callbacks of `window[scheduleName]` from scheduling until they run or are cancelled.
   * @type {(scheduleName: string, cancelName: string) => void}
   */
  function trackCallbacks(scheduleName, cancelName) {
    const globals = /** @type {Record<string, (...values: any[]) => any>} */ (/** @type {unknown} */ (window));
    const { [scheduleName]: schedule, [cancelName]: cancel } = globals;
    const finishTask = (/** @type {number} */ handle) => pendingTasks.delete(`${scheduleName} ${handle}`);
    globals[scheduleName] = (callback, ...options) => {
      const [delay = 0] = options;
      if (delay > MAX_DEBOUNCE_MS) return schedule(callback, ...options);
      const handle = schedule((/** @type {unknown[]} */ ...values) => {
        finishTask(handle);
        callback(...values);
      }, ...options);
      startTask(`${scheduleName} ${handle}`, delay ? `${scheduleName} ${delay} ms` : scheduleName);
      return handle;
    };
    globals[cancelName] = (handle) => {
      finishTask(handle);
      cancel(handle);
    };
  }

  /** React schedules its renders and effects through a MessageChannel, one message at a time. */
  function trackRenders() {
    window.MessageChannel = class extends MessageChannel {
      constructor() {
        super();
        const postMessage = this.port2.postMessage.bind(this.port2);
        this.port1.addEventListener("message", () => pendingTasks.delete(this));
        this.port2.postMessage = (message) => {
          startTask(this, "React render");
          postMessage(message);
        };
      }
    };
  }

  function listPendingWork() {
    /** @type {(selector: string) => any[]} */
    const selectAll = (selector) => [...document.querySelectorAll(selector)];
    const app = selectAll("[data-testid=stApp]")[0]?.dataset;
    const answeredId = Math.max(...selectAll("[data-request-id]").map(({ dataset }) => dataset.requestId));
    const conditions = {
      [`reply to request ${lastRequestId} (last reply: ${answeredId})`]: answeredId !== lastRequestId,
      "websocket connection": app?.testConnectionState !== "CONNECTED",
      "script run": app?.testScriptState !== "notRunning",
      "lazy element": selectAll("[data-testid=stSkeleton]").length,
      // The count is undefined until Streamlit has imported the loader of ui/components.py.
      "component update": selectAll("[data-testid=stBidiComponentRegular]").some((node) => node.pendingUpdateCount !== 0),
      "aria-busy element": selectAll(".stBidiComponent [aria-busy=true]").length,
      "image": selectAll("img:not([loading=lazy])").some((image) => !image.complete),
      "font": document.fonts.status !== "loaded",
    };
    return [...Object.keys(conditions).filter((name) => conditions[name]), ...pendingTasks.values()];
  }

  /** Resolves after the next frame's layout and resize observers, without starting a tracked task. */
  function renderFrame() {
    const { port1, port2 } = new MessageChannel();
    requestAnimationFrame(() => port2.postMessage(null));
    return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
  }

  /**
   * Resolves to [] once nothing is pending, or to the pending work after `timeoutMs`.
   * @param {number} timeoutMs
   */
  async function waitUntilIdle(timeoutMs) {
    const deadline = performance.now() + timeoutMs;
    for (;;) {
      // Layout can start tasks through resize observers, so the idle state must include one.
      const [pendingBefore, countBefore] = [listPendingWork(), startedTaskCount];
      await renderFrame();
      const pending = new Set([...pendingBefore, ...listPendingWork()]);
      if (startedTaskCount !== countBefore) pending.add("task started during the frame");
      if (!pending.size || performance.now() > deadline) return [...pending];
    }
  }

  stampRequests();
  trackCallbacks("setTimeout", "clearTimeout");
  trackCallbacks("requestAnimationFrame", "cancelAnimationFrame");
  trackRenders();
  Object.assign(window, { requestTracker: { waitUntilIdle, getMessageCount: () => messageCount } });
})();
