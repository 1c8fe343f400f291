count = 0;
function outer(step) {
  let total = 0;
  const add = () => {
    count++;
    total += step;
    console.log(`count=${count}\ntotal=${total}`);
  };
  add();
  add();
}
outer(3);
outer(4);
