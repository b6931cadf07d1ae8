// Follows a choice of light or dark that was made in the app.
try {
  const theme = localStorage.getItem('xiti.v1.theme');
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Where storage is blocked, the device's preference holds.
}
