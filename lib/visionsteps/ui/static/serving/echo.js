// @ts-check
// Expose the id of the request that Python has answered. See ui/request_ids.py.

/** @param {{ parentElement: HTMLElement, data: { id: string } }} component */
export function update({ parentElement, data }) {
  parentElement.dataset.requestId = data.id;
}
