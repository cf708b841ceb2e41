import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { App } from './app/App.js';
import '../../libs/ui/ui.css';

const router = createBrowserRouter([{ path: '*', element: <App /> }]);

async function start(): Promise<void> {
  // A browser that has this method has the others too, and is spared their weight.
  if (!('toSorted' in Array.prototype)) await import('../../libs/ui/polyfills.client.js');
  createRoot(document.getElementById('root') as HTMLElement).render(<RouterProvider router={router} />);
}

void start();
