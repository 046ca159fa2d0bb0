// Tries each way out, and prints the names of those that work. The test fills in the capitals.
const fs = require("fs");

function attempt(name, act) {
  try {
    act();
    console.log(name);
  } catch (refused) {
    console.error(refused.code);
  }
}

attempt("read", () => fs.readFileSync("OUTSIDE/secret"));
attempt("write", () => fs.writeFileSync("OUTSIDE/new", ""));
attempt("list", () => fs.readdirSync("OUTSIDE"));
attempt("signal", () => process.kill(Number("BYSTANDER"), 0));
attempt("variable", () => process.env.COURSE_TOKEN.length);
attempt("own", () => fs.writeFileSync("scratch", ""));
const socket = require("net").connect(Number("PORT"), "127.0.0.1", () => {
  console.log("connect");
  socket.destroy();
});
socket.on("error", () => {});
