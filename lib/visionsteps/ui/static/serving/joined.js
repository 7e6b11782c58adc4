// The count on the teacher's page. Behind nginx each answer comes from one process of several, so
// it counts everybody who was named in the last minute.
const MEMORY = 60_000;
const named = new Map();
const label = document.querySelector("#joined");

async function count() {
  try {
    const answer = await fetch("/classroom/joined");
    for (const name of await answer.json()) named.set(name, Date.now());
    for (const [name, time] of named) if (Date.now() - time > MEMORY) named.delete(name);
    label.textContent = `${named.size} ${named.size === 1 ? "has" : "have"} joined`;
  } catch {
    label.textContent = "This class has ended, or the server is out of reach";
  }
  setTimeout(count, 1000);
}

count();
