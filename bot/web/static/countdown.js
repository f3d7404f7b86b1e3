// Counts from the seconds that the server gave, so a phone whose clock is wrong still shows the right time.
const timer = document.querySelector("[data-seconds]");
const ends = Date.now() + timer.dataset.seconds * 1000;

const ticking = setInterval(() => {
  const left = Math.round((ends - Date.now()) / 1000);
  if (left >= 0) {
    timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  } else {
    clearInterval(ticking);
    location.replace(location.pathname);
  }
}, 500);
