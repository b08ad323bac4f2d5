// Tells when the pictures have caught up with the rest of the page.

/** For `addInitScript`. It gives the page `untilPainted()`. */
export function watchPainter() {
  const wake = [];
  let [ordered, painted] = [0, 0];
  window.Worker = class extends Worker {
    constructor(script, options) {
      super(script, options);
      if (script !== 'paint.js') return;
      [ordered, painted] = [0, 0];
      this.postMessage = (...message) => {
        ordered++;
        super.postMessage(...message);
      };
      this.addEventListener('message', () => {
        painted++;
        // By then the page has sent any further order.
        for (const waiter of wake.splice(0)) setTimeout(waiter);
      });
    }
  };
  window.untilPainted = async () => {
    // An order under way may be older than the page, and the one after it is not.
    const enough = ordered + 1;
    await new Promise((resolve) => setTimeout(resolve));
    while (painted < Math.min(ordered, enough)) await new Promise((resolve) => wake.push(resolve));
  };
}
