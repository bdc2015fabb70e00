// Unpacks what series.py and page.py packed. Each piece is unpacked only when it is shown.

const data = JSON.parse(document.getElementById("data").textContent);
const unpacked = new Map();

function unpack(text) {
  if (!unpacked.has(text)) {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    unpacked.set(text, new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json());
  }
  return unpacked.get(text);
}

const dayAt = (number) => new Date(Date.parse(data.firstDay) + number * 86_400_000).toISOString().slice(0, 10);
const numbersFrom = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

// A line for each provider, with a point for each day from first to last. A day with no value has null.
async function dailyLines(key, first, last) {
  if (!data.series[key]) return [];
  const { matches, grid } = await unpack(data.series[key]);
  return data.providers.map(({ name, colour }, provider) => ({
    name,
    colour,
    points: numbersFrom(first, last).map((day) => {
      const at = 3 * (day * data.providers.length + provider);
      const [whole, part, below, above] = [matches[day], grid[at], grid[at + 1], grid[at + 2]];
      if (!(whole > 0 && part >= 0)) return null;
      const thousandths = Math.floor((1000 * part) / whole);
      const [low, high] = [thousandths - below, thousandths + above];
      return { share: part / whole, covered: part, matches: whole, low: low / 1000, high: high / 1000 };
    }),
  }));
}
